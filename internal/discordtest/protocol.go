package discordtest

import (
	"encoding/json"
	"fmt"
)

// The opcodes of gateway frames.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

// CloseAuthenticationFailed is the close code with which the gateway refuses a token.
const CloseAuthenticationFailed = 4004

// CloseShardingRequired is the close code for a bot with too few shards.
const CloseShardingRequired = 4011

// The types of interaction, for [Person.Send].
const (
	InteractionCommand      = 2
	InteractionComponent    = 3
	InteractionAutocomplete = 4
	InteractionModalSubmit  = 5
)

// The types of the first answer to an interaction, as in [State.Callback].
const (
	CallbackNone            = 0 // no answer yet
	CallbackMessage         = 4
	CallbackDeferredMessage = 5 // a placeholder, which a later edit fills in
	CallbackDeferredUpdate  = 6 // a later edit may change the pressed message
	CallbackUpdate          = 7 // changes the pressed message
	CallbackAutocomplete    = 8
	CallbackModal           = 9
)

// The types of commands.
const (
	commandChatInput  = 1
	commandOnMessage  = 3
	commandEntryPoint = 4
)

// The types of a command's options.
const (
	optionSubcommand = 1
	optionString     = 3
	optionInteger    = 4
	optionBoolean    = 5
)

// The types of the components of messages and modals.
const (
	componentRow       = 1
	componentButton    = 2
	componentMenu      = 3
	componentTextInput = 4
	componentLabel     = 18
	componentUpload    = 19
)

// The places where an application can be installed.
const (
	installGuild = 0
	installUser  = 1
)

// Permission bits.
const (
	permissionManageServer    = 1 << 5
	permissionSendMessages    = 1 << 11
	permissionManageMessages  = 1 << 13
	permissionAttachFiles     = 1 << 15
	permissionUseExternalApps = 1 << 50
)

// flagEphemeral marks a message that only the person who asked for it can see.
const flagEphemeral = 1 << 6

// The error codes in the body of a refused REST call.
const (
	codeGeneral             = 0
	codeUnknownMessage      = 10008
	codeUnknownWebhook      = 10015
	codeUnknownInteraction  = 10062
	codeAlreadyAcknowledged = 40060
	codeInvalidFormBody     = 50035
	codeEntryPointIsLeftOut = 50240
)

// encode returns a value as JSON. It panics if the value has no JSON form, which is a mistake in the test.
func encode[T any](value T) json.RawMessage {
	text, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("discordtest: %v", err))
	}
	return text
}
