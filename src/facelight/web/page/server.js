// Calls to the API, and the commands that do the same.

/** Resolves to the response, or rejects with the reason in plain words. */
export async function post(route, file, options = []) {
  let response;
  try {
    response = await fetch(`api/${route}?${new URLSearchParams(options)}`, { method: "POST", body: file });
  } catch {
    throw new Error("the server does not answer. Is facelight serve still running?");
  }
  if (response.ok) return response;
  const failure = await response.json().catch(() => ({ error: "the server has failed" }));
  throw new Error(failure.error);
}

/** Runs `job` one at a time. Calls that come meanwhile become one more run. */
export function latest(job) {
  let running = false;
  let again = false;
  return async () => {
    again = true;
    if (running) return;
    running = true;
    try {
      while (again) {
        again = false;
        await job();
      }
    } finally {
      running = false;
    }
  };
}

/** For a POSIX shell. */
export function command(...words) {
  const quote = (word) => (/^[\w.,/+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  return ["facelight", ...words].map(String).map(quote).join(" ");
}

export const asPath = (name) => (name.startsWith("-") ? `./${name}` : name);
