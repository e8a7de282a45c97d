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
	Shard, Shards int        // DISCORD_SHARD
	APIURL        string     // DISCORD_API_URL, without a version or a final slash
	DB            string     // HANOI_DB
	HealthAddr    string     // HANOI_HEALTH_ADDR
	LogLevel      slog.Level // LOG_LEVEL
}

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
		APIURL:     regexp.MustCompile(`(/v\d+)?/*$`).ReplaceAllString(get("DISCORD_API_URL", "https://discord.com/api"), ""),
		DB:         get("HANOI_DB", "hanoi.db"),
		HealthAddr: get("HANOI_HEALTH_ADDR", ""),
	}
	if c.HealthAddr == "off" {
		c.HealthAddr = ""
	}
	shard, shards, _ := strings.Cut(get("DISCORD_SHARD", "0/1"), "/")
	var shardErr, shardsErr error
	c.Shard, shardErr = strconv.Atoi(strings.TrimSpace(shard))
	c.Shards, shardsErr = strconv.Atoi(strings.TrimSpace(shards))
	api, apiErr := url.Parse(c.APIURL)
	_, guildErr := strconv.ParseUint(cmp.Or(c.GuildID, "0"), 10, 64)
	_, port, _ := net.SplitHostPort(cmp.Or(c.HealthAddr, ":0"))
	_, portErr := strconv.ParseUint(port, 10, 16)

	switch {
	case strings.ContainsFunc(c.Token, func(r rune) bool { return r <= ' ' || r > '~' || r == '"' || r == '\'' }):
		err = errors.New("DISCORD_TOKEN holds a space, a quote or another character that no token has: copy it again from the Bot page of the developer portal")
	case guildErr != nil:
		err = errors.New("DISCORD_GUILD_ID must be a server's ID, digits only: turn on Developer Mode in Discord and use Copy Server ID")
	case shardErr != nil || shardsErr != nil || c.Shard < 0 || c.Shard >= c.Shards:
		err = errors.New("DISCORD_SHARD must be this shard's number, counted from 0, then a slash and the number of shards, such as 0/2")
	case apiErr != nil || api.Host == "" || api.Scheme != "http" && api.Scheme != "https":
		err = errors.New("DISCORD_API_URL must be an http or https address, such as https://discord.com/api")
	case portErr != nil:
		err = errors.New("HANOI_HEALTH_ADDR must be a host and a port, such as 127.0.0.1:8080")
	case c.LogLevel.UnmarshalText([]byte(get("LOG_LEVEL", "info"))) != nil:
		err = errors.New("LOG_LEVEL must be debug, info, warn or error")
	default:
		return c, nil
	}
	return Config{}, err
}

func readDotEnv() (map[string]string, error) {
	raw, err := os.ReadFile(".env")
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("cannot read .env: %w", err)
	}
	text, _, decodeErr := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	values, err := godotenv.UnmarshalBytes(text)
	// godotenv files a last line with no "=" under the empty name, and its errors quote the file.
	if _, nameless := values[""]; decodeErr != nil || err != nil || nameless {
		return nil, errors.New("cannot understand .env: each line must be NAME=value or a # comment, with its quotes closed (see .env.example)")
	}
	return values, nil
}
