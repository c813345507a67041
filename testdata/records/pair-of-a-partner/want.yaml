imports: {peering: '', accepter: pcx-1}
