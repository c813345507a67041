imports: {ips: id-1}
lacks: [id-0]
