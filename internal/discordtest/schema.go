package discordtest

import (
	"bytes"
	"net/url"
	"os"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

var schemas = struct {
	sync.Mutex
	compiler *jsonschema.Compiler
	byRoute  map[string]*jsonschema.Schema
}{compiler: jsonschema.NewCompiler(), byRoute: map[string]*jsonschema.Schema{}}

func matchesSchema(route string, body []byte) error {
	file := os.Getenv("DISCORD_OPENAPI")
	if file == "" || len(body) == 0 {
		return nil
	}
	schema, err := schemaOf(file, route)
	if err != nil {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil {
		return err
	}
	return schema.Validate(value)
}

func schemaOf(file, route string) (schema *jsonschema.Schema, err error) {
	schemas.Lock()
	defer schemas.Unlock()
	if schema = schemas.byRoute[route]; schema == nil {
		method, path, _ := strings.Cut(route, " ")
		pointer := "#/paths/" + url.PathEscape(strings.ReplaceAll(path, "/", "~1")) + "/" + strings.ToLower(method) + "/requestBody/content/application~1json/schema"
		schema, err = schemas.compiler.Compile(file + pointer)
		schemas.byRoute[route] = schema
	}
	return schema, err
}
