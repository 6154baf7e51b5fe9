async def test_the_weather_moves_her_rest_until_it_is_unknown(her, hass):
    hass.states.async_set("weather.home", "pouring")
    await her.configure(weather="weather.home")
    rainy = her.energy
    hass.states.async_set("weather.home", "unavailable")
    await hass.async_block_till_done()
    usual = her.energy
    hass.states.async_set("weather.home", "sunny")
    await hass.async_block_till_done()
    assert rainy < usual < her.energy
