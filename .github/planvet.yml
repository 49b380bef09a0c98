# yaml-language-server: $schema=../planvet.schema.json

# Many of the fixtures are broken on purpose.
ignore: [__fixtures__]
