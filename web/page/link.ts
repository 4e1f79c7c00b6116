// The state in the address: #v=2&view=solve&text=3+4+5. Anyone may have written it.
// The names of the form fields are the format, which docs/page.md describes.

export type Fields = Record<string, string>;

const versions = ["1", "2"];

/** The link that was last read or written. */
let known = "";

/** Undefined for a link that cannot be read. */
export function readLink(): Fields | undefined {
  known = location.hash;
  const fields = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return location.hash.length <= 1 || versions.includes(fields.v ?? "") ? fields : undefined;
}

/** With `isNew`, Back leads to the link before. */
export function writeLink(view: string, fields: Fields, isNew: boolean): void {
  const given = Object.entries(fields).filter(([name, value]) => value !== "" || name === "text");
  const link = `#${new URLSearchParams([["v", "2"], ["view", view], ...given]).toString()}`;
  // Work that ends just after Back or Forward must not write over the link that those led to.
  if (link === location.hash || (!isNew && location.hash !== known)) return;
  try {
    history[isNew ? "pushState" : "replaceState"](null, "", link);
    known = location.hash;
  } catch {
    // Inside <iframe srcdoc> the page has no address of its own, and works as well without one.
  }
}

/** A box that is not ticked is there too, as "", so that it overrides an earlier tick. */
export function readForm(form: HTMLFormElement): Fields {
  const data = new FormData(form);
  const fields: Fields = {};
  for (const field of form.elements) {
    const name = field.getAttribute("name");
    const value = name && data.get(name);
    if (name) fields[name] = typeof value === "string" ? value : "";
  }
  return fields;
}

/** A field that is missing, or has a value that it does not offer, gets its default. */
export function fillForm(form: HTMLFormElement, fields: Fields): void {
  form.reset();
  for (const field of form.elements) {
    const value = fields[field.getAttribute("name") ?? ""];
    if (value === undefined) continue;
    if (field instanceof HTMLSelectElement) {
      if ([...field.options].some((option) => option.value === value)) field.value = value;
    } else if (field instanceof HTMLInputElement && field.type === "checkbox") {
      field.checked = value === field.value;
    } else if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
      field.value = value;
    }
  }
}
