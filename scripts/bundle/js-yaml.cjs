/* eslint-disable no-undef, @typescript-eslint/no-require-imports -- only `require` can load on first use without `await` */
// gray-matter loads js-yaml at once, but planvet asks it only about front matter that is not valid YAML.
exports.safeLoad = (text, options) => require('js-yaml/lib/js-yaml/loader.js').safeLoad(text, options);

exports.safeDump = () => {
  throw new Error('planvet never writes YAML through gray-matter.');
};
