package catalog

import (
	"cmp"
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"

	"sigs.k8s.io/yaml"
)

var (
	//go:embed kinds.tsv
	kindsTable string
	//go:embed late-tags.tsv
	lateTagsTable string
	//go:embed arn-rules.tsv
	rulesTable string
	//go:embed facts.yaml
	factsFile string
	//go:embed strategies.yaml
	strategiesFile string
	//go:embed shapes.yaml
	shapesFile string
	//go:embed harmless.yaml
	harmlessFile string
	//go:embed parents.yaml
	parentsFile string
	//go:embed imports.yaml
	importsFile string
	//go:embed references.tsv
	referencesTable string
	//go:embed secrets.tsv
	secretsTable string

	data = sync.OnceValue(load)
)

type facts struct {
	Placeholders       map[string]string `json:"placeholders"`
	CreateOnlyTags     []string          `json:"createOnlyTags"`
	SelectorTags       []string          `json:"selectorTags"`
	Unlisted           []string          `json:"unlisted"`
	TagLimits          map[string]int    `json:"tagLimits"`
	ASCIITagServices   []string          `json:"asciiTagServices"`
	ImportedByRevision []string          `json:"importedByRevision"`
	GlobalServices     []string          `json:"globalServices"`
	Partitions         []partition       `json:"partitions"`
	Copies             []copyShape       `json:"copies"`
	Alias              *regexp.Regexp    `json:"alias"`

	NewTagLimits      map[string]int            `json:"newTagLimits"`
	TagKeyLimits      map[string]int            `json:"tagKeyLimits"`
	TagValueLimits    map[string]int            `json:"tagValueLimits"`
	TakesNoNewRecords []string                  `json:"takesNoNewRecords"`
	ImportedByName    []string                  `json:"importedByName"`
	HoldsData         []string                  `json:"holdsData"`
	CommunityIDs      []string                  `json:"communityIDs"`
	OptionalParents   []string                  `json:"optionalParents"`
	Parents           map[string]Parent         `json:"parents"`
	MayBeUnlisted     []string                  `json:"mayBeUnlisted"`
	HarmlessToRepeat  []string                  `json:"harmlessToRepeat"`
	AnnotatedByName   []string                  `json:"annotatedByName"`
	Pairs             []Pair                    `json:"pairs"`
	Shapes            map[string]*regexp.Regexp `json:"shapes"`
	IDForms           map[string]*regexp.Regexp `json:"idForms"`
	APIGroups         []apiGroup                `json:"apiGroups"`
	OtherNames        map[string]*otherName     `json:"otherNames"`

	SecretShownOnce       []string               `json:"secretShownOnce"`
	GeneratedSecretFields []string               `json:"generatedSecretFields"`
	SecretsReturned       []string               `json:"secretsReturned"`
	Defaults              map[string][]Default   `json:"defaults"`
	Harms                 map[string][]Harm      `json:"harms"`
	Tolerances            map[string][]Tolerance `json:"tolerances"`

	Name      []string `json:"name"`
	Template  []string `json:"template"`
	Parameter []string `json:"parameter"`

	kinds        map[string]*Kind
	references   map[string][]Reference
	secretFields map[string][][]string
}

type partition struct {
	Name         string            `json:"name"`
	Domain       string            `json:"domain"`
	RegionPrefix string            `json:"regionPrefix"`
	Home         string            `json:"home"`
	Except       map[string]string `json:"except"`
}

type apiGroup struct {
	Suffix     string `json:"suffix"`
	MayHaveXRs bool   `json:"mayHaveXRs"`
}

type copyShape struct {
	Pattern *regexp.Regexp `json:"pattern"`
	Kinds   []string       `json:"kinds"`
}

func load() *facts {
	f := &facts{kinds: map[string]*Kind{}}
	files := factsFile + strategiesFile + shapesFile + harmlessFile + importsFile + parentsFile
	if err := yaml.UnmarshalStrict([]byte(files), f); err != nil {
		panic(err) // The files are embedded, and the tests load them.
	}
	f.readLinks()
	rules := map[string]*arnRule{}
	for _, row := range rows(rulesTable) {
		rules[row[0]] = &arnRule{
			services: strings.Split(row[1], ","),
			pattern:  sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(row[2]) }),
			template: row[3],
			former:   row[6:],
			other:    f.OtherNames[row[0]],
		}
	}
	for _, row := range rows(kindsTable) {
		k := newKind(row[0])
		k.Known = true
		k.HasTags = row[1] == "map" && !slices.Contains(f.SelectorTags, k.Name)
		k.Global = row[2] == "global"
		k.rule = rules[k.Name]
		f.describe(k)
		f.describeImports(k)
		k.describeParent(f.Parents[k.Name])
		f.kinds[k.GroupKind] = k
	}
	for _, row := range rows(lateTagsTable) {
		f.kinds[row[0]].TagsAreNew = true
	}
	return f
}

func (f *facts) describe(k *Kind) {
	switch {
	case slices.Contains(f.Name, k.Name), slices.Contains(f.Template, k.Name):
		k.Strategy = FromMetadataName
	case slices.Contains(f.Parameter, k.Name):
		k.Strategy = FromSpec
	}
	if limit, ok := f.TagLimits[k.Name]; ok {
		k.TagLimit = limit
	}
	k.NewTagLimit = cmp.Or(f.NewTagLimits[k.Name], k.TagLimit)
	k.TagKeyLimit = cmp.Or(f.TagKeyLimits[k.service], MaxTagKey)
	k.TakesNoNewRecords = slices.Contains(f.TakesNoNewRecords, k.Name)
	k.ImportedByName = slices.Contains(f.ImportedByName, k.Name)
	k.HoldsData = slices.Contains(f.HoldsData, k.Name)
	k.SharesIDWithCommunity = slices.Contains(f.CommunityIDs, k.Name)
	k.MayBeUnlisted = slices.Contains(f.MayBeUnlisted, k.Name)
	k.HarmlessToRepeat = slices.Contains(f.HarmlessToRepeat, k.Name)
	k.AnnotatedByName = slices.Contains(f.AnnotatedByName, k.Name)
	k.shape, k.idForm = f.Shapes[k.Name], f.IDForms[k.Name]
	for i, pair := range f.Pairs {
		if k.Name == pair.Requester || k.Name == pair.Accepter {
			k.Pair = &f.Pairs[i]
		}
	}
	k.Findable = k.HasTags && !slices.Contains(f.Unlisted, k.Name)
	k.CreateOnlyTags = slices.Contains(f.CreateOnlyTags, k.Name)
	k.ImportedByRevision = slices.Contains(f.ImportedByRevision, k.Name)
	k.asciiTags = slices.Contains(f.ASCIITagServices, k.service)
	k.placeholder = f.Placeholders[k.Name]
}

func rows(table string) [][]string {
	var out [][]string
	for line := range strings.Lines(table) {
		if !strings.HasPrefix(line, "#") {
			out = append(out, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
		}
	}
	return out
}
