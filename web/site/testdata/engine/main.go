// Engine is a tiny app that registers its page as ours does.
package main

import "github.com/maxence-charriere/go-app/v9/pkg/app"

type counter struct {
	app.Compo
	clicks int
}

func (c *counter) Render() app.UI {
	return app.Elem("button").OnClick(func(app.Context, app.Event) { c.clicks++ }).Body(
		app.Elem("img").Attr("src", "/web/queen.svg"),
		app.Text(c.clicks),
	)
}

func main() {
	app.RouteWithRegexpFunc(".*", func() app.Composer { return &counter{} })
	app.RunWhenOnBrowser()
}
