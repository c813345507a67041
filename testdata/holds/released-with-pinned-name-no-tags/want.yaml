lacks: [aws-importer.fn.wellhub.cloud/held, Parameter]
has: [resourceVersion]
