warns: [formerly]
