refused: [with no XR]
