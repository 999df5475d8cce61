// The data folder's files, kept in IndexedDB. Only the tab that opened it last can change them.

const NAME = `red-dog ${new URL(".", location.href).pathname}`;
const STORES = ["files", "keeper"];

export class Overtaken extends Error {}

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function connect() {
  const opening = indexedDB.open(NAME, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("files", { keyPath: "path" });
    opening.result.createObjectStore("keeper");
  };
  return resultOf(opening);
}

export async function openDatabase() {
  const us = crypto.randomUUID();
  let connection = await connect();
  let keeper; // the tab that had the games when we last looked

  // Resolves once all that `work` did is on the disk. It is given the files, and who keeps them.
  function transact(mode, work) {
    return new Promise((resolve, reject) => {
      const transaction = connection.transaction(STORES, mode, { durability: "strict" });
      const [files, keepers] = STORES.map((name) => transaction.objectStore(name));
      let result;
      let fault;
      keepers.get("tab").onsuccess = ({ target }) => {
        try {
          result = work({ files, keepers, keeperNow: target.result });
        } catch (error) {
          fault = error;
          transaction.abort();
        }
      };
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(fault ?? transaction.error);
    });
  }

  // iOS closes the connection while the phone is locked, so a failure gets one try with a new one.
  async function persistently(mode, work) {
    try {
      return await transact(mode, work);
    } catch (error) {
      if (error instanceof Overtaken) throw error;
      connection.close();
      connection = await connect();
      return transact(mode, work);
    }
  }

  // All of the changes are saved, or none. One with no bytes is a file that has gone.
  async function save(changes) {
    await persistently("readwrite", ({ files, keepers, keeperNow }) => {
      if (keeperNow !== keeper && keeperNow !== us) throw new Overtaken();
      keepers.put(us, "tab");
      for (const file of changes) {
        if (file.bytes) files.put(file);
        else files.delete(file.path);
      }
    });
    keeper = us;
  }

  // Takes the games over, and resolves with the files, each as { path, bytes }.
  // A phone that is full can still read them.
  async function load() {
    await persistently("readwrite", ({ keepers }) => keepers.put(us, "tab")).catch(() => {});
    const [reading, keeperThen] = await persistently("readonly", ({ files, keeperNow }) => [
      files.getAll(),
      keeperNow,
    ]);
    keeper = keeperThen;
    return reading.result;
  }

  const wasCleared = () =>
    persistently("readonly", ({ keeperNow }) => Boolean(keeper) && !keeperNow).catch(() => false);

  return { load, save, wasCleared };
}
