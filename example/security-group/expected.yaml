group: sg-0a1b2c3d
https: sgr-04e5f6a7
ssh: ""
