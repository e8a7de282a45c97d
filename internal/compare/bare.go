package main

import (
	"encoding/json"
	"net/http"
	"os"

	"github.com/bwmarrin/discordgo"

	"hanoi/internal/discordtest"
)

// bareReplies names the variable that makes this program the baseline bot. It holds two messages: a solution and a board.
const bareReplies = "HANOI_COMPARE_REPLIES"

// serveBare is the least that a discordgo bot can do: it sends a ready-made reply.
func serveBare() {
	var messages [2]discordtest.Message
	check(json.Unmarshal([]byte(os.Getenv(bareReplies)), &messages))
	ready := map[discordgo.InteractionType]*discordgo.InteractionResponse{
		discordgo.InteractionApplicationCommand: {Type: discordgo.InteractionResponseChannelMessageWithSource, Data: readyMade(messages[0])},
		discordgo.InteractionMessageComponent:   {Type: discordgo.InteractionResponseUpdateMessage, Data: readyMade(messages[1])},
	}
	discordgo.EndpointAPI = os.Getenv("DISCORD_API_URL") + "/v9/"
	discordgo.EndpointGateway = discordgo.EndpointAPI + "gateway"
	s, err := discordgo.New("Bot " + discordtest.Token)
	check(err)
	s.StateEnabled, s.Identify.Intents = false, discordgo.IntentsNone
	s.Client.Transport = &http.Transport{MaxIdleConnsPerHost: 256} // as hanoi has, so that neither pays for connecting
	s.AddHandler(func(s *discordgo.Session, i *discordgo.InteractionCreate) {
		check(s.InteractionRespond(i.Interaction, ready[i.Type]))
	})
	check(s.Open())
	select {}
}

func readyMade(m discordtest.Message) *discordgo.InteractionResponseData {
	data := &discordgo.InteractionResponseData{Content: m.Content, AllowedMentions: &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}}}
	for _, buttons := range m.Rows {
		var row discordgo.ActionsRow
		for _, b := range buttons {
			row.Components = append(row.Components, discordgo.Button{Label: b.Label, CustomID: b.ID, Style: discordgo.ButtonStyle(b.Style)})
		}
		data.Components = append(data.Components, row)
	}
	return data
}
