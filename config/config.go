// Package config reads and checks the bot's settings.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Config holds the settings, each named after its variable.
type Config struct {
	Token         string     // DISCORD_TOKEN, without a leading "Bot "; empty if there is none
	GuildID       string     // DISCORD_GUILD_ID
	Shard, Shards int        // DISCORD_SHARD, or else 0 and 1
	AllShards     bool       // DISCORD_SHARD is unset, so this process runs every shard
	APIURL        string     // DISCORD_API_URL, without a version or a final slash
	DB            string     // HANOI_DB
	HealthAddr    string     // HANOI_HEALTH_ADDR; empty if the health check is off
	LogLevel      slog.Level // LOG_LEVEL
	PrivacyURL    string     // PRIVACY_URL
	ContactURL    string     // CONTACT_URL
}

// errDotEnv stands in for the parser's own error, which would quote the file.
var errDotEnv = errors.New("cannot understand .env: " +
	"each line must be NAME=value or a # comment, with its quotes closed (see .env.example)")

var versionAndSlashes = regexp.MustCompile(`(/v\d+)?/*$`)

// Load takes each setting from the environment, else from .env in the working
// folder, else from its default. An error names the setting and never quotes a
// value, since a token may have been pasted anywhere.
func Load() (Config, error) {
	file, err := readDotEnv()
	if err != nil {
		return Config{}, err
	}
	get := func(name, fallback string) string {
		return cmp.Or(strings.TrimSpace(os.Getenv(name)), strings.TrimSpace(file[name]), fallback)
	}

	c := Config{
		Token:      strings.TrimSpace(strings.TrimPrefix(get("DISCORD_TOKEN", ""), "Bot ")),
		GuildID:    get("DISCORD_GUILD_ID", ""),
		AllShards:  get("DISCORD_SHARD", "") == "",
		APIURL:     versionAndSlashes.ReplaceAllString(get("DISCORD_API_URL", "https://discord.com/api"), ""),
		DB:         get("HANOI_DB", "hanoi.db"),
		HealthAddr: get("HANOI_HEALTH_ADDR", ""),
		PrivacyURL: get("PRIVACY_URL", ""),
		ContactURL: get("CONTACT_URL", ""),
	}
	if c.HealthAddr == "off" {
		c.HealthAddr = ""
	}
	c.Shard, c.Shards = parseShard(get("DISCORD_SHARD", "0/1"))
	if err := c.check(); err != nil {
		return Config{}, err
	}
	if c.LogLevel.UnmarshalText([]byte(get("LOG_LEVEL", "info"))) != nil {
		return Config{}, errors.New("LOG_LEVEL must be debug, info, warn or error")
	}
	return c, nil
}

func (c *Config) check() error {
	switch {
	case strings.ContainsFunc(c.Token, isNeverInToken):
		return errors.New("DISCORD_TOKEN holds a space, a quote or another character that no token has: " +
			"copy it again from the Bot page of the developer portal")
	case c.GuildID != "" && !isNumber(c.GuildID, 64):
		return errors.New("DISCORD_GUILD_ID must be a server's ID, digits only: " +
			"turn on Developer Mode in Discord and use Copy Server ID")
	case c.Shard < 0 || c.Shard >= c.Shards:
		return errors.New("DISCORD_SHARD must be this shard's number, counted from 0, " +
			"then a slash and the number of shards, such as 0/2")
	case !isWebAddress(c.APIURL):
		return errors.New("DISCORD_API_URL must be an http or https address, such as https://discord.com/api")
	case c.HealthAddr != "" && !isHostAndPort(c.HealthAddr):
		return errors.New("HANOI_HEALTH_ADDR must be a host and a port, such as 127.0.0.1:8080")
	default:
		return cmp.Or(checkLink("PRIVACY_URL", c.PrivacyURL), checkLink("CONTACT_URL", c.ContactURL))
	}
}

// checkLink refuses an address that help cannot show.
func checkLink(setting, text string) error {
	const longest = 300
	link := regexp.MustCompile(`^(https?://|mailto:)[^\s<>]+$`)
	if text != "" && (!link.MatchString(text) || len(text) > longest) {
		return fmt.Errorf("%s must be an https://, http:// or mailto: address of at most %d characters", setting, longest)
	}
	return nil
}

func isNeverInToken(r rune) bool {
	visibleASCII := r > ' ' && r <= '~'
	quote := r == '"' || r == '\''
	return !visibleASCII || quote
}

func isNumber(text string, bits int) bool {
	_, err := strconv.ParseUint(text, 10, bits)
	return err == nil
}

func isWebAddress(text string) bool {
	address, err := url.Parse(text)
	return err == nil && (address.Scheme == "http" || address.Scheme == "https") && address.Host != ""
}

func isHostAndPort(text string) bool {
	_, port, err := net.SplitHostPort(text)
	return err == nil && isNumber(port, 16)
}

// parseShard reads a shard's number and the number of shards, such as "0/2". Any other text has no shards.
func parseShard(text string) (shard, shards int) {
	shardText, shardsText, _ := strings.Cut(text, "/")
	shard, shardErr := strconv.Atoi(strings.TrimSpace(shardText))
	shards, shardsErr := strconv.Atoi(strings.TrimSpace(shardsText))
	if shardErr != nil || shardsErr != nil {
		return 0, 0
	}
	return shard, shards
}

// readDotEnv returns the settings in .env, or none if there is no such file.
func readDotEnv() (map[string]string, error) {
	raw, err := os.ReadFile(".env")
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read .env: %w", err)
	}
	// On Windows a file is often saved with a byte order mark, or as UTF-16.
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if err != nil {
		return nil, errDotEnv
	}
	values, err := godotenv.Unmarshal(strings.ReplaceAll(string(text), "\r", "\n"))
	if err != nil {
		return nil, errDotEnv
	}
	// godotenv files a last line with no "=" under the empty name.
	if _, nameless := values[""]; nameless {
		return nil, errDotEnv
	}
	return values, nil
}
