imports: {ips: id-1}
