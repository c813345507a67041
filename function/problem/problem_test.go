package problem

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A problem that is copied to make another must not keep its code: the audit would tell the two as one.
func TestEachProblemHasItsNameAsItsCode(t *testing.T) {
	files, _ := filepath.Glob("*.go")
	checked := 0
	for _, path := range files {
		for name, source := range problemsIn(t, path) {
			checked++
			if !strings.Contains(source, `"`+name+`"`) && !strings.Contains(source, "Code"+name) {
				t.Errorf("%s: %s lacks the code %q", path, name, name)
			}
		}
	}
	if checked < 100 {
		t.Errorf("only %d problems were found", checked)
	}
}

// problemsIn returns the source of each exported variable that is a problem, and of each exported function that returns one.
func problemsIn(t *testing.T, path string) map[string]string {
	t.Helper()
	source, _ := os.ReadFile(path)
	file, err := parser.ParseFile(token.NewFileSet(), path, source, 0)
	if err != nil {
		t.Fatal(err)
	}
	textOf := func(n ast.Node) string { return string(source[n.Pos()-1 : n.End()-1]) }
	problems := map[string]string{}
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncDecl:
			if n.Name.IsExported() && n.Recv == nil && strings.HasSuffix(textOf(n.Type), ") *Problem") {
				problems[n.Name.Name] = textOf(n.Body)
			}
			return false
		case *ast.ValueSpec:
			if text := textOf(n); strings.Contains(text, "= &Problem{") || strings.Contains(text, "= risk(") {
				problems[n.Names[0].Name] = text
			}
		}
		return true
	})
	return problems
}
