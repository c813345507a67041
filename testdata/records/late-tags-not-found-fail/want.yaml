refused: [Refused 1 resource, '"signing"']
