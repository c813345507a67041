lacks:
- aws-importer.fn.wellhub.cloud/held
has:
- "arn: tg-blue\n                  arnSelector:\n                    matchLabels:\n                      color: blue"
