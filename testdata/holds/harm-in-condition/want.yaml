reason: ImportWouldHarm
