refused:
- sgrule-1
- formerly
