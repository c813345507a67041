refused: [no tag or record leads to]
