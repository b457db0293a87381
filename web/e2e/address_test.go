package e2e

import "testing"

func TestLinksFromMailAndChatOpenTheirStep(t *testing.T) {
	t.Parallel()
	address, app := serve(t), newTab(t)
	for _, link := range []string{"#n%3D5%26step%3D78", "?n=5&step=78", "#n=5&step=78).", "?from=mail#n=5&step=78"} {
		app.open(address + link)
		app.expect(counter+` + location.hash + all(".notice").length`, "Step 78 of 283#n=5&step=780")
	}
	app.open(address+"?n=5&step=78").expect("location.href", address+"#n=5&step=78")
}

func TestTheAddressFollowsPlayAfterADrag(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=8")
	app.run(`for (let step = 1; step <= 40; step++) { set("Timeline", 100 * step); await new Promise(requestAnimationFrame) }
		named("Play").click();
		const step = () => Number(/\d+/.exec(text(".counter").replace(",", "")));
		while (step() < 4004) await new Promise(requestAnimationFrame);
		window.linked = Number(/step=(\d+)/.exec(location.hash)[1])`)
	app.wait("linked >= 4000")
}
