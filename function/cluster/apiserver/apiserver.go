// Package apiserver stands in for a Kubernetes API server in tests and benchmarks. It can discover and list, and nothing else.
package apiserver

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// A Server has a Crossplane with no objects until some are set.
type Server struct {
	mu sync.Mutex
	// kinds are by the path of their list.
	kinds map[string]*kind
	// statuses are those with which the paths that end in a key fail.
	statuses map[string]int
	methods  map[string]bool
}

type kind struct {
	apiVersion string
	resource   metav1.APIResource
	items      [][]byte
}

// Start listens on loopback, and writes a kubeconfig into the folder.
func Start(folder string) (s *Server, kubeconfig string, stop func(), err error) {
	s = &Server{statuses: map[string]int{}, methods: map[string]bool{}}
	if err := s.Set(); err != nil {
		return nil, "", nil, err
	}
	listener := httptest.NewServer(s)
	kubeconfig = filepath.Join(folder, "kubeconfig")
	text := fmt.Sprintf(`{"apiVersion": "v1", "kind": "Config", "current-context": "test",
		"clusters": [{"name": "test", "cluster": {"server": %q}}], "contexts": [{"name": "test", "context": {"cluster": "test"}}]}`, listener.URL)
	return s, kubeconfig, listener.Close, os.WriteFile(kubeconfig, []byte(text), 0o600)
}

// Set replaces all objects, each of which is given as JSON.
func (s *Server) Set(objects ...[]byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.kinds = map[string]*kind{}
	s.kindOf("apiextensions.crossplane.io/v1", "Composition")
	for _, text := range objects {
		var o metav1.TypeMeta
		if err := json.Unmarshal(text, &o); err != nil {
			return err
		}
		k := s.kindOf(o.APIVersion, o.Kind)
		k.items = append(k.items, text)
	}
	return nil
}

// kindOf takes every kind that is neither Crossplane's nor a provider's to be an XR's.
func (s *Server) kindOf(apiVersion, name string) *kind {
	plural := strings.ToLower(name) + "s"
	path := "/apis/" + apiVersion + "/" + plural
	if s.kinds[path] == nil {
		k := &kind{apiVersion: apiVersion, resource: metav1.APIResource{Name: plural, Kind: name, Verbs: []string{"list"}}}
		if strings.Contains(apiVersion, ".aws.") {
			k.resource.Categories = []string{"managed"}
		} else if !strings.Contains(apiVersion, "crossplane.io") && !strings.Contains(apiVersion, "upbound.io") {
			k.resource.Categories = []string{"composite"}
		}
		s.kinds[path] = k
	}
	return s.kinds[path]
}

// Fail makes each request whose path has the suffix fail with the status.
func (s *Server) Fail(suffix string, status int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.statuses[suffix] = status
}

// Methods are those of all requests so far.
func (s *Server) Methods() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Sorted(maps.Keys(s.methods))
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.methods[r.Method] = true
	w.Header().Set("Content-Type", "application/json")
	for suffix, status := range s.statuses {
		if strings.HasSuffix(r.URL.Path, suffix) {
			w.WriteHeader(status)
			return
		}
	}
	switch k := s.kinds[r.URL.Path]; {
	case k != nil:
		k.writePage(w, r)
	case r.URL.Path == "/apis":
		_ = json.NewEncoder(w).Encode(s.groups())
	default:
		_ = json.NewEncoder(w).Encode(s.resourcesOf(strings.TrimPrefix(r.URL.Path, "/apis/")))
	}
}

func (s *Server) groups() (list metav1.APIGroupList) {
	versions := map[string][]metav1.GroupVersionForDiscovery{}
	for _, k := range s.kinds {
		group, name, _ := strings.Cut(k.apiVersion, "/")
		if version := (metav1.GroupVersionForDiscovery{GroupVersion: k.apiVersion, Version: name}); !slices.Contains(
			versions[group],
			version,
		) {
			versions[group] = append(versions[group], version)
		}
	}
	for group, served := range versions {
		list.Groups = append(list.Groups, metav1.APIGroup{Name: group, Versions: served, PreferredVersion: served[0]})
	}
	return list
}

func (s *Server) resourcesOf(apiVersion string) metav1.APIResourceList {
	list := metav1.APIResourceList{GroupVersion: apiVersion}
	for _, k := range s.kinds {
		if k.apiVersion == apiVersion {
			list.APIResources = append(list.APIResources, k.resource)
		}
	}
	return list
}

func (k *kind) writePage(w http.ResponseWriter, r *http.Request) {
	start, _ := strconv.Atoi(r.FormValue("continue"))
	limit, _ := strconv.Atoi(r.FormValue("limit"))
	end, next := len(k.items), ""
	if limit > 0 && start+limit < end {
		end, next = start+limit, strconv.Itoa(start+limit)
	}
	_, _ = fmt.Fprintf(w, `{"apiVersion": %q, "kind": "%sList", "metadata": {"continue": %q}, "items": [%s]}`,
		k.apiVersion, k.resource.Kind, next, bytes.Join(k.items[min(start, end):end], []byte(",")))
}
