.DEFAULT_GOAL := help
BIN := .build/bin
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
RUN_ADDRESS ?= 127.0.0.1:9443
# Crossplane needs a newer Go than the function does; go fetches it.
TOOLS_GO := GOTOOLCHAIN=go1.27.3 CGO_ENABLED=0 go
CROSSPLANE_TOOLS := $(BIN)/crossplane $(BIN)/crossplane-core $(BIN)/function-patch-and-transform
FUNCTION := $(BIN)/function-aws-importer
XPKG := .build/xpkg
ARCHITECTURES := amd64 arm64
PLATFORMS := $(foreach os,darwin linux windows,$(ARCHITECTURES:%=$(os)_%))
TAG ?= $(VERSION)
# make drill runs this major version.
CROSSPLANE ?= 2
# Each of these sets PATH for one command, and installs from conda-forge what is missing.
with = PATH="$$(hack/tools/find-programs.sh '$(CURDIR)/.build/$1' '$2' $3):$$PATH"
WITH_HELM := $(call with,helm,helm,kubernetes-helm=4.2)
WITH_TOFU := $(call with,tofu,tofu,opentofu=1.11)
WITH_DRILL_PROGRAMS := $(call with,drill-programs,etcd kube-apiserver kube-controller-manager kubectl helm prometheus,\
	kubernetes-server=1.34 kubernetes-client=1.34 etcd kubernetes-helm=4.2 prometheus)

.PHONY: help build test update-goldens fuzz lint format generate check-generated catalog render run audit-example bench drill unknown-crossplane conformance dist xpkg build-and-push-dev push push-chart test-package clean FORCE

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  %-20s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

build: ## Build the function into .build/bin
	@go build -ldflags '-X main.version=$(VERSION)' -o '$(FUNCTION)' .

test: ## Run the tests (TESTFLAGS=-race)
	go test $(TESTFLAGS) ./...

update-goldens: ## Rewrite the golden files; read the diff before you commit it
	go test ./function ./function/audit ./function/fill -run 'TestScenarios|TestReports' -update

fuzz: ## Fuzz the audit's reader for a minute
	go test ./function/audit -run '^$$' -fuzz FuzzReadInventory -fuzztime 1m -fuzzminimizetime 10x

render: build $(BIN)/render $(CROSSPLANE_TOOLS) $(BIN)/function-go-templating ## Render the examples (EXAMPLE=name), or your own (XR= COMPOSITION= FIXTURE=)
	@'$(BIN)/render' -bin '$(BIN)' -running '$(RUN_ADDRESS)' -example '$(EXAMPLE)' \
		-xr '$(XR)' -composition '$(COMPOSITION)' -fixture '$(FIXTURE)' -observed '$(OBSERVED)' \
		-required '$(REQUIRED)' -credentials '$(CREDENTIALS)' -xrd '$(XRD)' -functions '$(FUNCTIONS)'

run: build $(BIN)/fakeaws ## Serve locally, on your AWS credentials or on a FIXTURE
	@$(if $(FIXTURE),'$(BIN)/fakeaws' '$(FIXTURE)') '$(FUNCTION)' --insecure --debug --address '$(RUN_ADDRESS)' --metrics-address=

audit-example: build $(BIN)/fakeaws ## Audit an example cluster that has one of each verdict
	@'$(BIN)/fakeaws' example/audit/aws.yaml '$(FUNCTION)' audit --scope prod-eu example/audit/managed.yaml; [ $$? -eq 1 ]

bench: build ## Measure against the targets in docs/evidence.md (ONLY=part)
	@go build -o '$(BIN)/' ./hack/test/bench/...
	@'$(BIN)/bench' -function '$(FUNCTION)' -passthrough '$(BIN)/passthrough' -only '$(value ONLY)'

# Each Crossplane that the drill can run, and a command that prints the folder of its source.
CORE_1 := $(BIN)/crossplane-core-v1
CORE_2 := $(BIN)/crossplane-core
SOURCE_1 := cd hack/tools/crossplane1 && go list -f '{{.Module.Dir}}' github.com/crossplane/crossplane/cmd/crossplane
SOURCE_2 := cd hack/tools && $(TOOLS_GO) list -f '{{.Module.Dir}}' github.com/crossplane/crossplane/v2/cmd/crossplane
CORE := $(CORE_$(CROSSPLANE))

drill: $(or $(CORE),unknown-crossplane) build $(BIN)/drill $(BIN)/function-patch-and-transform ## Lose and restore resources on a real control plane (Linux; CROSSPLANE=1, ONLY=regexp, PROVIDER_CRDS=folder)
	@$(WITH_DRILL_PROGRAMS) '$(BIN)/drill' -bin '$(BIN)' -only '$(value ONLY)' -provider-crds '$(PROVIDER_CRDS)' \
		-crossplane '$(CORE)' -crossplane-crds "$$($(SOURCE_$(CROSSPLANE)))/cluster/crds" $(DRILLFLAGS)

unknown-crossplane:
	$(error CROSSPLANE must be 1 for Crossplane 1.20, or 2 for Crossplane 2.4, not "$(CROSSPLANE)")

conformance: build ## Run the function against the Terraform AWS provider, upjet and moto (Linux; ONLY=regexp)
	@cd hack/test/conformance && $(TOOLS_GO) build -o '../../../$(BIN)/conformance' .
	@$(WITH_TOFU) '$(BIN)/conformance' -function '$(FUNCTION)' -dir .build/conformance -only '$(value ONLY)' $(CONFORMANCEFLAGS)

dist: $(PLATFORMS:%=.build/binaries/%) ## Build the command for Linux, macOS and Windows into .build/dist, with checksums
	@rm -rf .build/dist
	go run ./hack/release/dist -version '$(VERSION)' -folder .build/dist $^

# The build id stays: the linker makes a binary's UUID from it, and macOS wants one.
.build/binaries/%: FORCE
	CGO_ENABLED=0 GOOS=$(firstword $(subst _, ,$*)) GOARCH=$(lastword $(subst _, ,$*)) go build -trimpath -buildvcs=false -ldflags '-s -w -X main.version=$(VERSION)' -o '$@' .

xpkg: $(ARCHITECTURES:%=$(XPKG)/%.xpkg) ## Build the packages into .build/xpkg, with no Docker

build-and-push-dev: push ## Build both packages and push them as FUNCTION_REGISTRY/function-aws-importer:dev

push: ## The same, tagged with the version
	$(if $(FUNCTION_REGISTRY),,$(error Set FUNCTION_REGISTRY to the registry to push to, such as FUNCTION_REGISTRY=registry.example.org/team))
	@$(MAKE) --no-print-directory xpkg
	'$(BIN)/crossplane' xpkg push $(ARCHITECTURES:%=-f $(XPKG)/%.xpkg) '$(FUNCTION_REGISTRY:%/=%)/function-aws-importer:$(TAG)'

build-and-push-dev: override TAG := dev

push-chart: ## Push the Helm chart as FUNCTION_REGISTRY/charts/function-aws-importer (VERSION=v1.2.3)
	$(if $(FUNCTION_REGISTRY),,$(error Set FUNCTION_REGISTRY to the registry to push to, such as FUNCTION_REGISTRY=registry.example.org/team))
	@rm -rf .build/chart
	@$(WITH_HELM) helm package package/chart --version '$(VERSION:v%=%)' --app-version '$(VERSION)' --destination .build/chart
	@$(WITH_HELM) helm push .build/chart/*.tgz 'oci://$(FUNCTION_REGISTRY:%/=%)/charts' $(HELMFLAGS)

$(XPKG)/%.xpkg: $(BIN)/crossplane $(BIN)/image FORCE
	CGO_ENABLED=0 GOOS=linux GOARCH=$* go build -trimpath -buildvcs=false -ldflags '-s -w -buildid= -X main.version=$(VERSION)' -o '$(XPKG)/$*/function-aws-importer' .
	go run ./hack/release/dist -notices-of linux_$* >'$(XPKG)/$*/THIRD-PARTY-NOTICES'
	'$(BIN)/image' '$(XPKG)/$*/function-aws-importer' $* '$(XPKG)/$*/runtime.tar' LICENSE '$(XPKG)/$*/THIRD-PARTY-NOTICES'
	'$(BIN)/crossplane' xpkg build --package-root package --examples-root example/install --ignore 'iam/*,chart/*,chart/*/*' --embed-runtime-image-tarball '$(XPKG)/$*/runtime.tar' -o '$@'

test-package: $(BIN)/fakeaws ## Push to a registry on loopback, pull back, and run the binary
	@# "go test" would put the tools' Go first on the PATH of the builds that the test runs.
	cd hack/tools/image && $(TOOLS_GO) test -c -o '../../../$(BIN)/image.test' && '../../../$(BIN)/image.test' -test.v -test.timeout 40m

lint: $(BIN)/golangci-lint $(BIN)/actionlint ## Vet and lint the code and the workflow
	go vet ./... && go build ./...
	'$(BIN)/golangci-lint' run ./...
	cd hack/tools && $(TOOLS_GO) vet ./... && GOTOOLCHAIN=go1.27.3 '../../$(BIN)/golangci-lint' run ./...
	cd hack/test/conformance && $(TOOLS_GO) vet ./... && GOTOOLCHAIN=go1.27.3 '../../../$(BIN)/golangci-lint' run ./...
	'$(BIN)/actionlint'

format: $(BIN)/golangci-lint ## Format the code, and wrap long lines
	'$(BIN)/golangci-lint' fmt
	cd hack/test/conformance && '../../../$(BIN)/golangci-lint' fmt

generate: $(BIN)/controller-gen ## Generate the Input's CRD, and the plain manifests from the chart
	'$(BIN)/controller-gen' crd paths=./function/input/... output:crd:dir=package/input
	@$(WITH_HELM) hack/release/manifests.sh

check-generated: generate ## Fail if a generated file is out of date
	go mod tidy -diff
	cd hack/test/conformance && $(TOOLS_GO) mod tidy -diff
	@test -z "$$(git status --porcelain package example)" || { echo "A file in package or example was out of date: commit what 'make generate' wrote"; exit 1; }

catalog: ## Refresh the table of kinds (PROVIDER_CRDS="[vX.Y.Z=folder ...] folder")
	$(if $(PROVIDER_CRDS),,$(error Set PROVIDER_CRDS to the folder package/crds of provider-upjet-aws))
	go run ./hack/release/catalog $(if $(findstring =,$(PROVIDER_CRDS)),$(PROVIDER_CRDS),'$(PROVIDER_CRDS)') function/catalog/kinds.tsv

clean: ## Remove all that was built
	rm -rf .build

$(BIN)/fakeaws $(BIN)/render: FORCE
	@go build -o '$@' ./hack/$(@F)

$(BIN)/drill: FORCE
	@go build -o '$@' ./hack/test/drill

TOOL_image := ./image
TOOL_crossplane := github.com/crossplane/cli/v2/cmd/crossplane
TOOL_crossplane-core := github.com/crossplane/crossplane/v2/cmd/crossplane
TOOL_function-patch-and-transform := github.com/crossplane-contrib/function-patch-and-transform
TOOL_controller-gen := sigs.k8s.io/controller-tools/cmd/controller-gen

$(BIN)/image: hack/tools/image/main.go
$(CROSSPLANE_TOOLS) $(BIN)/controller-gen $(BIN)/image: hack/tools/go.mod
	@echo "Building $(@F). The first time, the tools take some minutes."
	@cd hack/tools && $(TOOLS_GO) build -o '../../$@' $(TOOL_$(@F)) && touch '../../$@'

$(BIN)/function-go-templating: hack/tools/templating/go.mod
	@echo "Building $(@F)."
	@cd $(<D) && $(TOOLS_GO) build -o '../../../$@' github.com/crossplane-contrib/$(@F) && touch '../../../$@'

$(CORE_1): hack/tools/crossplane1/go.mod
	@echo "Building $(@F). The first time, it takes some minutes."
	@cd $(<D) && CGO_ENABLED=0 go build -o '../../../$@' github.com/crossplane/crossplane/cmd/crossplane && touch '../../../$@'

# Their dependencies would clash with Crossplane's in the tools module.
$(BIN)/golangci-lint:
	GOBIN='$(CURDIR)/$(BIN)' $(TOOLS_GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

$(BIN)/actionlint:
	GOBIN='$(CURDIR)/$(BIN)' $(TOOLS_GO) install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
