refused:
- endpoint/blue
- endpoint/green
