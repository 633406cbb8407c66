"""What lies behind `Audio`: the sounds as samples, and the channels that play them."""
