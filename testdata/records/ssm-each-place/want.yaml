has: [aws-importer-records-1a378337-1, aws-importer-records-543da113-1]
