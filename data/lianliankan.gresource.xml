<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/lianliankan/Lianliankan">
    <file>styles/collection.css</file>
    <file>styles/dialogs.css</file>
    <file>styles/game.css</file>
    <file>styles/map.css</file>
    <file>styles/photos.css</file>
    <file>styles/own.css</file>
    <file>styles/places.css</file>
    <file>styles/race.css</file>
    <file>styles/replay.css</file>
    <file>styles/report.css</file>
    <file>styles/room.css</file>
    <file>styles/screen.css</file>
    <file>styles/side.css</file>
    <file>styles/window.css</file>
    <file alias="icons/scalable/apps/org.lianliankan.Lianliankan.svg">icons/hicolor/scalable/apps/org.lianliankan.Lianliankan.svg</file>
    <file alias="icons/scalable/actions/llk-add-symbolic.svg">icons/actions/llk-add-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-auto-symbolic.svg">icons/actions/llk-auto-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-back-symbolic.svg">icons/actions/llk-back-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-computer-symbolic.svg">icons/actions/llk-computer-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-crown-symbolic.svg">icons/actions/llk-crown-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-eraser-symbolic.svg">icons/actions/llk-eraser-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-fullscreen-symbolic.svg">icons/actions/llk-fullscreen-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-hint-symbolic.svg">icons/actions/llk-hint-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-keys-symbolic.svg">icons/actions/llk-keys-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-mouse-symbolic.svg">icons/actions/llk-mouse-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-touch-symbolic.svg">icons/actions/llk-touch-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-lock-symbolic.svg">icons/actions/llk-lock-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-menu-symbolic.svg">icons/actions/llk-menu-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-mirror-across-symbolic.svg">icons/actions/llk-mirror-across-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-mirror-down-symbolic.svg">icons/actions/llk-mirror-down-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-more-symbolic.svg">icons/actions/llk-more-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-network-symbolic.svg">icons/actions/llk-network-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-new-game-symbolic.svg">icons/actions/llk-new-game-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-pause-symbolic.svg">icons/actions/llk-pause-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-play-symbolic.svg">icons/actions/llk-play-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-race-symbolic.svg">icons/actions/llk-race-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-redo-symbolic.svg">icons/actions/llk-redo-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-restore-symbolic.svg">icons/actions/llk-restore-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-settings-symbolic.svg">icons/actions/llk-settings-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-shuffle-symbolic.svg">icons/actions/llk-shuffle-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-star-symbolic.svg">icons/actions/llk-star-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-step-back-symbolic.svg">icons/actions/llk-step-back-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-step-forward-symbolic.svg">icons/actions/llk-step-forward-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-streak-symbolic.svg">icons/actions/llk-streak-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-undo-symbolic.svg">icons/actions/llk-undo-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-zoom-in-symbolic.svg">icons/actions/llk-zoom-in-symbolic.svg</file>
    <file alias="icons/scalable/actions/llk-zoom-out-symbolic.svg">icons/actions/llk-zoom-out-symbolic.svg</file>
    <file>art/crown.svg</file>
    <file>art/fireworks.svg</file>
    <file>art/flag.svg</file>
    <file>art/gate.svg</file>
    <file>art/hourglass.svg</file>
    <file>art/medal.svg</file>
    <file>art/month-trophy.svg</file>
    <file>art/podium.svg</file>
    <file>art/side-by-side.svg</file>
    <file>art/tea.svg</file>
    <file>art/trophy.svg</file>
    <file>items/blindfold.svg</file>
    <file>items/bomb.svg</file>
    <file>items/compass.svg</file>
    <file>items/mirror.svg</file>
    <file>items/obstacle.svg</file>
    <file>items/shield.svg</file>
    <file>items/shuffle.svg</file>
    <file>traits/cloud.svg</file>
    <file>traits/firecracker.svg</file>
    <file>traits/firecracker-spent.svg</file>
    <file>traits/ice.svg</file>
    <file>traits/key.svg</file>
    <file>traits/padlock.svg</file>
    <file>traits/padlock-open.svg</file>
    <file>mahjong/autumn.svg</file>
    <file>mahjong/bamboo-1.svg</file>
    <file>mahjong/bamboo-2.svg</file>
    <file>mahjong/bamboo-3.svg</file>
    <file>mahjong/bamboo-4.svg</file>
    <file>mahjong/bamboo-5.svg</file>
    <file>mahjong/bamboo-6.svg</file>
    <file>mahjong/bamboo-7.svg</file>
    <file>mahjong/bamboo-8.svg</file>
    <file>mahjong/bamboo-9.svg</file>
    <file>mahjong/bamboo-sprig.svg</file>
    <file>mahjong/characters-1.svg</file>
    <file>mahjong/characters-2.svg</file>
    <file>mahjong/characters-3.svg</file>
    <file>mahjong/characters-4.svg</file>
    <file>mahjong/characters-5.svg</file>
    <file>mahjong/characters-6.svg</file>
    <file>mahjong/characters-7.svg</file>
    <file>mahjong/characters-8.svg</file>
    <file>mahjong/characters-9.svg</file>
    <file>mahjong/chrysanthemum.svg</file>
    <file>mahjong/dots-1.svg</file>
    <file>mahjong/dots-2.svg</file>
    <file>mahjong/dots-3.svg</file>
    <file>mahjong/dots-4.svg</file>
    <file>mahjong/dots-5.svg</file>
    <file>mahjong/dots-6.svg</file>
    <file>mahjong/dots-7.svg</file>
    <file>mahjong/dots-8.svg</file>
    <file>mahjong/dots-9.svg</file>
    <file>mahjong/east.svg</file>
    <file>mahjong/green-dragon.svg</file>
    <file>mahjong/north.svg</file>
    <file>mahjong/orchid.svg</file>
    <file>mahjong/plum.svg</file>
    <file>mahjong/red-dragon.svg</file>
    <file>mahjong/south.svg</file>
    <file>mahjong/spring.svg</file>
    <file>mahjong/summer.svg</file>
    <file>mahjong/west.svg</file>
    <file>mahjong/white-dragon.svg</file>
    <file>mahjong/winter.svg</file>
    <file>tiles/airplane.svg</file>
    <file>tiles/alarm-clock.svg</file>
    <file>tiles/apple.svg</file>
    <file>tiles/bamboo.svg</file>
    <file>tiles/banana.svg</file>
    <file>tiles/bee.svg</file>
    <file>tiles/bell.svg</file>
    <file>tiles/bicycle.svg</file>
    <file>tiles/book.svg</file>
    <file>tiles/broccoli.svg</file>
    <file>tiles/bubble-tea.svg</file>
    <file>tiles/bus.svg</file>
    <file>tiles/butterfly.svg</file>
    <file>tiles/cactus.svg</file>
    <file>tiles/cake.svg</file>
    <file>tiles/candy.svg</file>
    <file>tiles/car.svg</file>
    <file>tiles/carrot.svg</file>
    <file>tiles/cat.svg</file>
    <file>tiles/cherries.svg</file>
    <file>tiles/chili.svg</file>
    <file>tiles/chinese-knot.svg</file>
    <file>tiles/clover.svg</file>
    <file>tiles/corn.svg</file>
    <file>tiles/crab.svg</file>
    <file>tiles/crown.svg</file>
    <file>tiles/dog.svg</file>
    <file>tiles/dragon.svg</file>
    <file>tiles/drum.svg</file>
    <file>tiles/duck.svg</file>
    <file>tiles/dumpling.svg</file>
    <file>tiles/eggplant.svg</file>
    <file>tiles/elephant.svg</file>
    <file>tiles/fan.svg</file>
    <file>tiles/fire.svg</file>
    <file>tiles/firecrackers.svg</file>
    <file>tiles/fried-egg.svg</file>
    <file>tiles/frog.svg</file>
    <file>tiles/gift.svg</file>
    <file>tiles/giraffe.svg</file>
    <file>tiles/glasses.svg</file>
    <file>tiles/grapes.svg</file>
    <file>tiles/guitar.svg</file>
    <file>tiles/hamburger.svg</file>
    <file>tiles/hedgehog.svg</file>
    <file>tiles/horse.svg</file>
    <file>tiles/hot-air-balloon.svg</file>
    <file>tiles/ice-cream.svg</file>
    <file>tiles/ingot.svg</file>
    <file>tiles/key.svg</file>
    <file>tiles/kite.svg</file>
    <file>tiles/koi.svg</file>
    <file>tiles/ladybug.svg</file>
    <file>tiles/lantern.svg</file>
    <file>tiles/lemon.svg</file>
    <file>tiles/light-bulb.svg</file>
    <file>tiles/lightning.svg</file>
    <file>tiles/lotus.svg</file>
    <file>tiles/maple-leaf.svg</file>
    <file>tiles/monkey.svg</file>
    <file>tiles/moon.svg</file>
    <file>tiles/mooncake.svg</file>
    <file>tiles/mountain.svg</file>
    <file>tiles/mouse.svg</file>
    <file>tiles/mushroom.svg</file>
    <file>tiles/noodles.svg</file>
    <file>tiles/octopus.svg</file>
    <file>tiles/owl.svg</file>
    <file>tiles/ox.svg</file>
    <file>tiles/pagoda.svg</file>
    <file>tiles/panda.svg</file>
    <file>tiles/peach.svg</file>
    <file>tiles/pear.svg</file>
    <file>tiles/peas.svg</file>
    <file>tiles/pencil.svg</file>
    <file>tiles/penguin.svg</file>
    <file>tiles/pig.svg</file>
    <file>tiles/pine-tree.svg</file>
    <file>tiles/pineapple.svg</file>
    <file>tiles/pumpkin.svg</file>
    <file>tiles/rabbit.svg</file>
    <file>tiles/rain-cloud.svg</file>
    <file>tiles/rainbow.svg</file>
    <file>tiles/rocket.svg</file>
    <file>tiles/rooster.svg</file>
    <file>tiles/sailboat.svg</file>
    <file>tiles/scissors.svg</file>
    <file>tiles/sheep.svg</file>
    <file>tiles/snail.svg</file>
    <file>tiles/snake.svg</file>
    <file>tiles/snowman.svg</file>
    <file>tiles/star.svg</file>
    <file>tiles/strawberry.svg</file>
    <file>tiles/sun.svg</file>
    <file>tiles/sunflower.svg</file>
    <file>tiles/tanghulu.svg</file>
    <file>tiles/teapot.svg</file>
    <file>tiles/tiger.svg</file>
    <file>tiles/train.svg</file>
    <file>tiles/tulip.svg</file>
    <file>tiles/turtle.svg</file>
    <file>tiles/umbrella.svg</file>
    <file>tiles/watermelon.svg</file>
    <file>tiles/whale.svg</file>
    <file>tiles/zongzi.svg</file>
  </gresource>
</gresources>
