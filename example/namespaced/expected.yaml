group: sg-0aaa
