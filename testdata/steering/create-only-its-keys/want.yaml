refused: [1 resource, '"vpc"']
