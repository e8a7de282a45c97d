package discordtest

// The routes in this file tell a starting bot where to connect and how its application is set up.

// FindGateway is the route that gives the gateway's address. It needs no token.
const FindGateway = "GET /gateway"

const identifiesPerDay = 1000

type gatewayInfo struct {
	URL string `json:"url"`
}

type botGatewayInfo struct {
	URL    string     `json:"url"`
	Shards int        `json:"shards"`
	Limit  startLimit `json:"session_start_limit"`
}

// A startLimit says how many more times the bot may identify.
type startLimit struct {
	Total            int `json:"total"`
	Remaining        int `json:"remaining"`
	ResetAfterMillis int `json:"reset_after"`
	MaxConcurrency   int `json:"max_concurrency"`
}

type applicationInfo struct {
	ID       string           `json:"id"`
	Endpoint string           `json:"interactions_endpoint_url"`
	Installs map[int]struct{} `json:"integration_types_config"` // the keys are installGuild and installUser
}

func (s *Server) serveGatewayInfo(Call) response {
	info := gatewayInfo{URL: s.socketURL(gatewayPath)}
	return success(encode(info))
}

func (s *Server) serveBotGatewayInfo(Call) response {
	info := botGatewayInfo{
		URL:    s.socketURL(gatewayPath),
		Shards: s.settings.Shards,
		Limit: startLimit{
			Total:            identifiesPerDay,
			Remaining:        s.settings.IdentifiesLeft,
			ResetAfterMillis: int(s.settings.UntilReset.Milliseconds()),
			MaxConcurrency:   s.settings.Concurrency,
		},
	}
	return success(encode(info))
}

func (s *Server) serveApplicationInfo(Call) response {
	installs := map[int]struct{}{installGuild: {}}
	if s.settings.UserInstall {
		installs[installUser] = struct{}{}
	}
	info := applicationInfo{ID: AppID, Endpoint: s.settings.Endpoint, Installs: installs}
	return success(encode(info))
}
