imports: {peering: '', other: '', accepter: pcx-1}
warns: [other end]
