refused: [no sibling carries a record]
