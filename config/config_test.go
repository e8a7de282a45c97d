package config

import (
	"log/slog"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const secret = "MTIz.s3cr3t.t0ken"

var variables = []string{
	"DISCORD_TOKEN", "DISCORD_GUILD_ID", "DISCORD_SHARD", "DISCORD_API_URL", "HANOI_DB", "HANOI_HEALTH_ADDR", "LOG_LEVEL",
	"PRIVACY_URL", "CONTACT_URL",
}

// load calls Load with file as .env, and with only the given NAME=value settings in the environment.
func load(t *testing.T, file string, env ...string) (Config, error) {
	t.Chdir(t.TempDir())
	for _, name := range variables {
		t.Setenv(name, "")
	}
	for _, setting := range env {
		name, value, _ := strings.Cut(setting, "=")
		t.Setenv(name, value)
	}
	if err := os.WriteFile(".env", []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load()
}

func TestExampleFileGivesTheDefaults(t *testing.T) {
	example, err := os.ReadFile("../.env.example")
	if err != nil {
		t.Fatal(err)
	}
	want := Config{Shards: 1, AllShards: true, APIURL: "https://discord.com/api", DB: "hanoi.db"}
	got, err := load(t, string(example))
	if got != want || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := "DISCORD_TOKEN=" + secret + "\r\nLOG_LEVEL=debug\r\n"
	powerShell, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	withByteOrderMark := "\uFEFF" + clean
	shellScript := "export DISCORD_TOKEN = \"Bot " + secret + "\"\nLOG_LEVEL=DEBUG"
	onlyReturns := "# settings\rDISCORD_TOKEN=" + secret + "\rLOG_LEVEL=debug\r"
	for _, file := range []string{clean, withByteOrderMark, powerShell, shellScript, onlyReturns} {
		c, err := load(t, file)
		if err != nil || c.Token != secret || c.LogLevel != slog.LevelDebug {
			t.Errorf("%q: %+v, %v", file, c, err)
		}
	}
}

func TestEnvironmentBeatsTheFile(t *testing.T) {
	c, err := load(t, "HANOI_DB=file.db\nDISCORD_SHARD=1/4", "HANOI_DB=env.db", "DISCORD_API_URL=http://127.0.0.1:1/api/v10/")
	want := Config{Shard: 1, Shards: 4, DB: "env.db", APIURL: "http://127.0.0.1:1/api"}
	if c != want || err != nil {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestLinksAreKeptWhole(t *testing.T) {
	c, err := load(t, "PRIVACY_URL=https://school.example/bots?name=hanoi#privacy\nCONTACT_URL=mailto:it@school.example")
	if c.PrivacyURL != "https://school.example/bots?name=hanoi#privacy" || c.ContactURL != "mailto:it@school.example" || err != nil {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestErrorsNameTheSettingAndKeepTheSecret(t *testing.T) {
	named := map[string]string{
		`DISCORD_TOKEN="` + secret:                 ".env",
		secret:                                     ".env",
		"oops!\nDISCORD_TOKEN=" + secret:           ".env",
		"DISCORD_TOKEN=my " + secret:               "DISCORD_TOKEN",
		"DISCORD_GUILD_ID=" + secret:               "DISCORD_GUILD_ID",
		"DISCORD_SHARD=2/2":                        "DISCORD_SHARD",
		"DISCORD_SHARD=" + secret:                  "DISCORD_SHARD",
		"DISCORD_API_URL=" + secret:                "DISCORD_API_URL",
		"HANOI_HEALTH_ADDR=8080":                   "HANOI_HEALTH_ADDR",
		"LOG_LEVEL=" + secret:                      "LOG_LEVEL",
		"PRIVACY_URL=" + secret:                    "PRIVACY_URL",
		"CONTACT_URL=https://a.example/ @everyone": "CONTACT_URL",
	}
	for file, want := range named {
		_, err := load(t, file)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "s3cr3t") {
			t.Errorf("%q: %v", file, err)
		}
	}
}
