imports: {vm: i-1}
