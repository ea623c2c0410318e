// Runs ESLint and doiuse on a job from check.py: check.cjs JOB
const doiuse = require("doiuse");
const { Linter } = require("eslint");
const compat = require("eslint-plugin-compat");
const es = require("eslint-plugin-es-x");
const postcss = require("postcss");

const { browsers, scripts, sheets } = require(process.argv[2]);

/** By script: what it uses only after testing for it, or on a path that the page never takes. */
const EXCUSED = {
  // Emscripten's unused device functions, and a WebAssembly table's `grow`.
  python: ["PointerLock", "pointerLock", "vibrate", "getBattery", "Growable SharedArrayBuffer"],
  // It has a stand-in for this.
  pyscript: ["Promise.withResolvers"],
};

/** Styles that a browser can ignore without harm. Only a Mac lacks `touch-action`. */
const HARMLESS = [
  "css-content-visibility",
  "css-paged-media",
  "css-resize",
  "css-scrollbar",
  "css-touch-action",
];

// Without types, an iterator's `map` cannot be told from an array's.
const iteratorRules = Object.keys(es.rules)
  .filter((rule) => rule.startsWith("no-iterator-prototype-"))
  .map((rule) => [`es-x/${rule}`, ["error", { aggressive: false }]]);

// All of ES2023 is in those browsers, regular expressions included, and not all of ES2024.
const RULES = [
  es.configs["flat/restrict-to-es2023"],
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2023 },
    settings: { browsers, "es-x": { aggressive: true }, ignoreConditionalChecks: true },
    rules: Object.fromEntries(iteratorRules),
  },
];

const faults = new Set();
for (const [name, source] of Object.entries(scripts)) {
  for (const { message } of new Linter().verify(source, RULES)) {
    if (!EXCUSED[name]?.some((it) => message.includes(it))) faults.add(`${name}.js: ${message}`);
  }
}
for (const [from, css] of sheets) {
  const onFeatureUsage = ({ featureData: { title, missing } }) =>
    missing && faults.add(`${from}: ${title} is missing in ${missing}`);
  postcss(doiuse({ browsers, ignore: HARMLESS, onFeatureUsage })).process(css, { from }).css;
}
console.error([...faults].join("\n"));
process.exitCode = faults.size ? 1 : 0;
