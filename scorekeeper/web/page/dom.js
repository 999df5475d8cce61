// Building the page. Strings only ever become text nodes, so a name is never markup.

export const byId = (id) => document.getElementById(id);

export const html = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const classes = (flags) => Object.keys(flags).filter((name) => flags[name]).join(" ");

export function button(attributes, onTap, ...children) {
  const element = html("button", attributes, ...children);
  element.addEventListener("click", onTap);
  return element;
}

// Rewriting the same words would have a screen reader say them again.
export function setText(id, words) {
  if (byId(id).textContent !== (words ?? "")) byId(id).textContent = words;
}

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}
