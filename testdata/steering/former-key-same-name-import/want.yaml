imports: {new: rtbassoc-1}
