imports: {new: vpc-1}
