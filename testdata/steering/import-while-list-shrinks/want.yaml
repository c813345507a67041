imports: {nat-ip: eipalloc-0b123456}
