// The data folder's files, kept in IndexedDB. Only the tab that opened it last can change them.

const NAME = `red-dog ${new URL(".", location).pathname}`;

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const committed = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("Not saved."));
  });

// Resolves with the files, each as { path, bytes }, and with the way to save changes to them.
export async function openDatabase() {
  const opening = indexedDB.open(NAME, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("files", { keyPath: "path" });
    opening.result.createObjectStore("keeper");
  };
  const database = await resultOf(opening);
  const begin = () =>
    database.transaction(["files", "keeper"], "readwrite", { durability: "strict" });

  const [us, claim] = [crypto.randomUUID(), begin()];
  claim.objectStore("keeper").put(us, "tab");
  const [files] = await Promise.all([
    resultOf(claim.objectStore("files").getAll()),
    committed(claim),
  ]);

  // All of the changes are saved, or none. One with no bytes is a file that has gone.
  function save(changes) {
    const transaction = begin();
    const store = transaction.objectStore("files");
    transaction.objectStore("keeper").get("tab").onsuccess = ({ target }) => {
      try {
        if (target.result !== us) throw new Error("Another tab has the games.");
        for (const file of changes) {
          if (file.bytes) store.put(file);
          else store.delete(file.path);
        }
      } catch {
        transaction.abort();
      }
    };
    return committed(transaction);
  }

  return { files, save };
}
