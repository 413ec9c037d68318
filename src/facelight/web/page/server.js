// Calls to the API.

import { state, watch } from "./state.js";

/** The promise of each photo's key, while the server has it open. */
const keys = new WeakMap();

/** Resolves to the response, or rejects with the reason in plain words. */
export async function call(path, options) {
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Error(
      "the server does not answer. Start facelight serve again, and go on without reloading",
    );
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({ error: "the server has failed" }));
  throw Object.assign(new Error(error), { status: response.status });
}

export const settings = await (await call("settings")).json();

const upload = async (file) => (await call("photos", { method: "POST", body: file })).json();

/** The file as a photo of the state. */
export async function openPhoto(name, file) {
  const { key, size, faces } = await upload(file);
  return adopt({ name, file, size, faces }, key);
}

export function adopt(photo, key) {
  keys.set(photo, Promise.resolve(key));
  return photo;
}

export const keyOf = (photo) => keys.get(photo);

export async function closePhoto(photo) {
  const key = keys.get(photo);
  if (keys.delete(photo))
    await key.then((known) => call(`photos/${known}`, { method: "DELETE" })).catch(() => {});
}

/** A route of an open photo. One that the server has forgotten is sent again. */
export async function ask(photo, route, order) {
  const options = order && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(order),
  };
  const known = keys.get(photo);
  try {
    if (known) return await call(`photos/${await known}/${route}`, options);
  } catch (error) {
    if (error.status !== 404) throw error;
  }
  if (photo !== state.photo) throw new Error("another photo has been opened");
  if (keys.get(photo) === known) {
    keys.set(
      photo,
      upload(photo.file).then(({ key }) => key),
    );
    keys.get(photo).catch(() => keys.delete(photo));
  }
  return call(`photos/${await keys.get(photo)}/${route}`, options);
}

// The photo before the present one stays open too, for Undo.
let recent = [];
watch(
  ({ photo }) => [photo],
  ({ photo }) => {
    recent = [photo, ...recent.filter((other) => other !== photo)];
    for (const old of recent.splice(2)) closePhoto(old);
  },
);
