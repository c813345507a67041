refused: [sg-1, no usable answer]
