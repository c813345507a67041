refused: [no tag or record leads to, import=new=rtbassoc-1]
