// The state in the address: #v=1&view=solve&text=3+4+5. Anyone may have written it.
// The names of the form fields are the format, which docs/page.md describes.

const version = "1";

export interface Link {
  view: string;
  fields: URLSearchParams;
  fault: string;
}

export function readLink(): Link {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (location.hash.length <= 1 || fields.get("v") === version) {
    return { view: fields.get("view") ?? "", fields, fault: "" };
  }
  const fault = "This link is damaged, or from a newer nimber, so the page starts afresh.";
  return { view: "", fields: new URLSearchParams(), fault };
}

/** `current` overrides fields of the form. */
export function writeLink(form: HTMLFormElement, current: Record<string, string> = {}): void {
  if (form.closest("[hidden]")) return;
  const fields = new URLSearchParams({ v: version, view: form.name });
  new FormData(form).forEach((value, name) => {
    if (typeof value === "string") fields.set(name, current[name] ?? value);
  });
  history.replaceState(null, "", `#${fields.toString()}`);
}

/** A field that is missing, or has a value that it does not offer, gets its default. */
export function fillForm(form: HTMLFormElement, fields: URLSearchParams): void {
  form.reset();
  for (const field of form.elements) {
    const value = fields.get(field.getAttribute("name") ?? "");
    if (value === null) continue;
    if (field instanceof HTMLSelectElement) {
      if ([...field.options].some((option) => option.value === value)) field.value = value;
    } else if (field instanceof HTMLInputElement && field.type === "checkbox") {
      field.checked = value === field.value;
    } else if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
      field.value = value;
    }
  }
}
