imports: {new: '', named: vpc-1}
warns: []
