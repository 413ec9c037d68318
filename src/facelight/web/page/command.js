// The command that does what the page shows, for each kind of shell.

const SHELLS = {
  posix: [/^[\w.,/+-]+$/, (word) => `'${word.replaceAll("'", "'\\''")}'`],
  // There a comma makes a list, a number is evaluated, and curly quotes count as straight ones.
  powershell: [
    /^(-{0,2}[a-z][\w-]*|[a-z][\w.-]*|\d)$/i,
    (word) => `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`,
  ],
  cmd: [/^[\w.,/+#-]+$/, (word) => `"${word.replaceAll("%", '"^%"')}"`],
};

export const asPath = (name) => (name.startsWith("-") ? `./${name}` : name);

export function quote(shell, word) {
  const [plain, quoted] = SHELLS[shell];
  return plain.test(word) ? `${word}` : quoted(`${word}`);
}

/** Each option with its value. */
function options({ command: _, ...fields }) {
  return Object.entries(fields).flatMap(([name, value]) => {
    const flag = `--${name.replaceAll("_", "-")}`;
    return value === true ? [[flag]] : [value].flat().map((one) => [flag, one]);
  });
}

/** Its words, in groups that belong on one line. One edit of one face or all has a command of its own. */
export function editCommand(input, out, steps) {
  const files = [[asPath(input)], ["-o", asPath(out)], ["--overwrite"]];
  if (steps.length === 1 && !steps[0].face?.[1])
    return [["facelight", steps[0].command], ...files, ...options(steps[0])];
  return [
    ["facelight", "edit"],
    ...files,
    ...steps.flatMap((step) => [[`--${step.command}`], ...options(step)]),
  ];
}
