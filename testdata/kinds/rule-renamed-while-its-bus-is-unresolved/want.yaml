refused: [would be deleted with the MR of the former key]
