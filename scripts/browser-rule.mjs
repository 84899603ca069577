// An ESLint rule that holds the browser's code to the oldest supported browsers, by MDN's data.
// eslint-plugin-compat does not know static methods such as `URL.canParse`, or the methods of elements.
import { createRequire } from 'node:module';

export const OLDEST = { chrome: 111, firefox: 121, safari: 16.4 };

/** The first of the oldest browsers that lacks a feature. */
function lacking({ __compat: { support } }) {
  return Object.keys(OLDEST).find((browser) =>
    [support[browser]]
      .flat()
      .every(
        ({ version_added: added, flags, prefix, alternative_name: other }) =>
          flags || prefix || other || !(parseFloat(String(added).replace('≤', '')) <= OLDEST[browser]),
      ),
  );
}

/**
 * Without types, a method is known by its name alone, so only those of a page's own objects are looked at.
 * The language's newer methods are kept out by `lib` in tsconfig.json.
 */
const HANDLED = /^(Document|Element|Node|Navigator|ShadowRoot|HTML\w*Element)$/;

let features;

function readFeatures() {
  const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');
  const objects = { ...api, ...javascript.builtins };
  const members = new Map();
  for (const [name, object] of Object.entries(api)) {
    for (const [member, feature] of Object.entries(object)) {
      if (!feature.__compat) continue;
      // A name that any object has always had, such as Blob's `stream`, passes.
      if (HANDLED.test(name) || !lacking(feature))
        members.set(member, [...(members.get(member) ?? []), feature]);
    }
  }
  return { objects, members };
}

export const browsers = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const { objects, members } = (features ??= readFeatures());
    const report = (node, name, feature) => {
      const browser = feature?.__compat && lacking(feature);
      if (browser)
        context.report({ node, message: `${name} is missing from ${browser} ${OLDEST[browser]}.` });
    };
    return {
      Program(program) {
        const { through, variables } = context.sourceCode.getScope(program);
        const uses = [...through, ...variables.flatMap(({ references }) => references)];
        for (const { identifier, isValueReference } of uses) {
          if (isValueReference === false) continue;
          const { name, parent } = identifier;
          const object = Object.hasOwn(objects, name) ? objects[name] : objects.Window[name];
          report(identifier, name, object);
          const member = parent.object === identifier && !parent.computed && parent.property.name;
          if (member) report(parent, `${name}.${member}`, object?.[`${member}_static`] ?? object?.[member]);
        }
      },
      'CallExpression > MemberExpression.callee[computed=false]'({ property }) {
        const known = members.get(property.name) ?? [];
        if (known.every(lacking)) report(property, `.${property.name}()`, known[0]);
      },
    };
  },
};
