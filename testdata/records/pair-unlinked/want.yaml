imports: {peering: '', accepter: pcx-1}
warns: [other end of "pcx-1"]
